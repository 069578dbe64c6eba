const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

export const usualPaper = (): 'letter' | 'a4' =>
  LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4';
