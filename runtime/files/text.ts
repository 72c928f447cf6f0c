/** UTF-8 without its byte order mark. */
export const decode = (content: Uint8Array): string => new TextDecoder().decode(content);
