export const STORAGE_FAULT =
  "This browser's storage is full or switched off, so it can't change player.";
