// What we use of papaparse. Its published types bring in Node's, which the engine and the app must not see.
declare const Papa: {
  parse(
    text: string,
    options: { delimiter: string; preview?: number },
  ): { data: string[][]; errors: { code: string; row?: number }[]; meta: { linebreak: string } };
  unparse(rows: readonly (readonly string[])[], options: { delimiter: string; newline: string }): string;
};
export default Papa;
