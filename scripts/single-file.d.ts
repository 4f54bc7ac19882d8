/** Every browser-side entry point in one file: an ES module, or a script that sets the global `Tickwright`. */
export function singleFile(format: 'esm' | 'iife'): Promise<string>
