import { Random } from '../random.ts';

/** Nothing here that a child would mind being called. There are more animals than a class has pupils. */
const ANIMALS = `Alpaca Badger Bear Bison Cheetah Condor Crane Deer Dolphin Eagle Falcon Finch Fox
  Gazelle Gecko Giraffe Hare Hawk Hedgehog Heron Jaguar Kiwi Koala Lemur Leopard Lion Llama Lynx
  Meerkat Ocelot Orca Otter Owl Panda Panther Penguin Puffin Puma Raven Robin Seal Tiger Toucan Wolf
  Wombat Zebra`.split(/\s+/);
const TRAITS =
  `Bold Brave Bright Calm Clever Cosmic Daring Eager Golden Happy Jolly Kind Lucky Merry
  Mighty Nimble Noble Silver Sunny Swift`.split(/\s+/);

/** Equal for two names that a reader would take for one. */
export function likenessOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function isNameTaken(name: string, taken: readonly string[]): boolean {
  return taken.map(likenessOf).includes(likenessOf(name));
}

/** Knows a name again without keeping it. The room's code makes it useless in any other room. */
export function fingerprintOf(name: string, code: string): number {
  return new Random(`${code} ${likenessOf(name)}`).next();
}

/** The first name, and the letters of the family name. "Smith, Ben" is read as "Ben Smith". */
function partsOf(name: string): { first: string; family: string[] } {
  const [before, after = ''] = name.split(',');
  const [first, ...rest] = `${after} ${before}`.trim().split(/\s+/);
  return { first, family: rest.at(-1)?.match(/\P{Mark}\p{Mark}*/gu) ?? [] };
}

const undotted = (name: string): string => name.replace(/\.$/, '');

/** "Ben S." for each name, with as few more letters as tell two of them apart. */
export function shortNames(names: readonly string[]): string[] {
  const parts = names.map(partsOf);
  const shorten = ({ first, family }: (typeof parts)[number], length: number): string =>
    `${first} ${family.slice(0, length).join('')}${length < family.length ? '.' : ''}`.trim();
  return parts.map((own, index) => {
    const namesakes = parts.filter(
      (other) => other !== own && likenessOf(other.first) === likenessOf(own.first),
    );
    for (let length = 1; length <= Math.max(1, own.family.length); length++) {
      const short = shorten(own, length);
      // A full stop alone does not tell "Sam Li" from "Sam Li.".
      const theirs = namesakes.map((other) => undotted(shorten(other, length)));
      if (!isNameTaken(undotted(short), theirs)) return short;
    }
    return names[index];
  });
}

/** A friendly name that is not taken, with an animal that the fewest others have. */
export function givenName(taken: readonly string[], seed: string): string {
  const random = new Random(seed);
  const shuffled = (words: string[]): string[] =>
    Array.from(random.permutation(words.length), (index) => words[index]);
  const uses = (animal: string): number => taken.filter((name) => name.endsWith(animal)).length;
  const traits = shuffled(TRAITS);
  for (const animal of shuffled(ANIMALS).sort((a, b) => uses(a) - uses(b))) {
    const name = traits
      .map((trait) => `${trait} ${animal}`)
      .find((one) => !isNameTaken(one, taken));
    if (name) return name;
  }
  throw new RangeError('Every friendly name is taken.');
}
