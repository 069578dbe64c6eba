export const STORAGE_FAULT =
  "This browser's storage is full or switched off, so the change can't be kept.";
