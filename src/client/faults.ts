export const NOT_LOADED = 'A part of this page could not be loaded. Check your connection.';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
