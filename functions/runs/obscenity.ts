/**
 * The library finds rude words through disguises, but also inside Fukuda, Cummings and Anushka.
 * Refusing someone's own name is the worse mistake, so most of its finds count only when they make
 * up a whole word, alone or in a usual compound such as "dumb…" or "…head".
 */
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Words that no ordinary name holds when spelled in full, so they count anywhere. */
const UNMISTAKABLE = new Set([
  ...['bitch', 'blowjob', 'buttplug', 'cunt', 'deepthroat', 'dildo', 'fuck', 'gangbang'],
  ...['handjob', 'hentai', 'jizz', 'masturbate', 'nigger', 'orgasm', 'vagina', 'whore'],
]);
const COMPOUND_PREFIX = /^(x*|big|bull|dip|dumb|eat|fat|horse|huge|jack|mother|my|suck|the|your?)$/;
const COMPOUND_SUFFIX =
  /^(x*|[sz]|e[drs]|ers|ing?|t?y|bag|face|g?ots?|head|holes?|hub|lord|star|s?ucker|wad|you)$/;
const REAL_NAMES = new Set([
  ...['abbo', 'abo', 'bich', 'bích', 'dick', 'dicky', 'dykes', 'fagin', 'felch', 'fu'],
  ...['hooker', 'kanal', 'sanal', 'semen'],
]);

export function isObscene(name: string): boolean {
  const text = name
    // "f.u.c.k" becomes one word, and "BigWord" two.
    .replace(/(?<=(?<!\p{L})\p{L})[\s._*-]+(?=\p{L}(?!\p{L}))/gu, '')
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ');
  return matcher.getAllMatches(text).some((match) => {
    const end = match.endIndex + 1;
    const found = text.slice(match.startIndex, end).toLowerCase();
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
    if (!/\p{L}/u.test(found)) return false;
    if (word && UNMISTAKABLE.has(word) && found.replace(/\s/g, '').length >= word.length)
      return true;

    const before = /\p{L}*$/u.exec(text.slice(0, match.startIndex).toLowerCase())?.[0] ?? '';
    const after = /^\p{L}*/u.exec(text.slice(end).toLowerCase())?.[0] ?? '';
    if (REAL_NAMES.has(before + found + after)) return false;
    return COMPOUND_PREFIX.test(before) && COMPOUND_SUFFIX.test(after);
  });
}
