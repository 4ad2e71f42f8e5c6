/** Helps to build English sentences, in the app and in the layers below it. */

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
