/** Helps to build English sentences for the user. */

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
