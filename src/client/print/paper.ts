import type { Paper } from '#formats/print/settings.ts';

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

export const usualPaper = (): Paper =>
  LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4';
