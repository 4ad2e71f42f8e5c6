// What we use of @exodus/bytes. Its own types bring in Node's, which the engine and the app must not see.
export function legacyHookDecode(bytes: Uint8Array): string;
export function utf8fromStringLoose(text: string): Uint8Array;
export function toBase64(bytes: Uint8Array): string;
export function fromBase64(text: string): Uint8Array;
export function toBase64url(bytes: Uint8Array): string;
export function fromBase64url(text: string): Uint8Array;
