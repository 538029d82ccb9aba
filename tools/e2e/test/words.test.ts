import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';

const apps = fileURLToPath(new URL('../../../apps/', import.meta.url));
const games = readdirSync(apps).filter(
  (id) => !id.startsWith('.') && readdirSync(apps + id).includes('about.json'),
);

const SENTENCE = /^[A-Z][a-z]*,? [a-z]{2,}/;
const SHOWN_FIELDS = ['label', 'tagline', 'text', 'title'];

const nameOf = ({ key }) => key?.name ?? key?.value;
const field = (node, name) => node.properties?.find((each) => nameOf(each) === name)?.value;
const wordsOf = (node) => node.value ?? node.quasis?.map(({ value }) => value.raw).join('…');
const phraseOf = (node) => wordsOf(field(node, 'other') ?? node);
const valuesIn = (phrase) => String([...new Set(phrase.match(/\{\w+\}/g))].sort());

/** One word, such as Boss or Combo, can be the same in both languages. */
function faultsOfPair(en, es) {
  if (typeof en !== 'string') return [];
  if (es === undefined) return [`No Spanish: ${en}`];
  if (typeof es !== 'string') return [];
  if (valuesIn(en) !== valuesIn(es)) return [`Other values in Spanish: ${en}`];
  return en === es && SENTENCE.test(en) ? [`Untranslated: ${en}`] : [];
}

function faultsIn(node, name) {
  if (typeof node !== 'object' || !node || node.type === 'ThrowStatement') return [];
  const [en, es] = [field(node, 'en'), field(node, 'es')];
  if (en)
    return es ? faultsOfPair(phraseOf(en), phraseOf(es) ?? null) : [`No Spanish: ${phraseOf(en)}`];
  if (node.type === 'Property') return faultsIn(node.value, nameOf(node));
  const words = /^(Template)?Literal$/.test(node.type) && wordsOf(node);
  if (typeof words !== 'string') return Object.values(node).flatMap((child) => faultsIn(child));
  const isShown =
    SENTENCE.test(words) || (SHOWN_FIELDS.includes(name) && /^[A-Z][a-z]/.test(words));
  return isShown ? [`English alone: ${words}`] : [];
}

const faultsOfSource = (source) => faultsIn(parseAst(source, { lang: 'ts' }));

async function faultsOfTables(englishFile) {
  const { english } = await import(englishFile);
  const { spanish } = await import(englishFile.replace(/english\.ts$/, 'spanish.ts'));
  return Object.entries(english).flatMap(([key, en]) =>
    faultsOfPair(en.other ?? en, spanish[key]?.other ?? spanish[key]),
  );
}

test.each([
  ["x = { en: 'Wave' }", 'No Spanish: Wave'],
  ["x = { en: 'Wave {n}', es: 'Oleada' }", 'Other values in Spanish: Wave {n}'],
  ["x = { en: 'You win', es: 'You win' }", 'Untranslated: You win'],
  ["x = [{ label: 'Score' }]", 'English alone: Score'],
  ["show('Out of fuel')", 'English alone: Out of fuel'],
])('the search for missing Spanish finds %s', (source, fault) => {
  expect(faultsOfSource(source)).toEqual([fault]);
});

test.each(games)('every text of %s is in Spanish too', async (id) => {
  const source = `${apps}${id}/src/`;
  const files = readdirSync(source, { recursive: true }).filter(
    (file) =>
      /^(main|(view|editor)\b.*[\\/]\w[\w-]*)\.ts$/.test(file) && !file.endsWith('spanish.ts'),
  );
  const faults = await Promise.all(
    files.map((file) =>
      file.endsWith('english.ts')
        ? faultsOfTables(source + file)
        : faultsOfSource(readFileSync(source + file, 'utf8')),
    ),
  );
  expect(faults.flat()).toEqual([]);
  expect(readFileSync(`${source}main.ts`, 'utf8')).toMatch(/languages: \[.*spanish/);
});
