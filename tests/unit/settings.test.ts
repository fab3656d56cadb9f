import { expect, test } from 'vitest';
import { SETTINGS_KEY, Settings } from '../../src/app/settings.ts';

function storageWith(stored) {
  const items = new Map(stored === undefined ? [] : [[SETTINGS_KEY, stored]]);
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  return { items, open: (asked) => new Settings(() => storage, asked) };
}

test('format 1 opens whole', () => {
  const values = {
    quality: 'low',
    language: 'fr',
    motion: 'reduced',
    sensitivity: 2,
    invertX: true,
    invertY: true,
    sound: false,
  };
  expect(storageWith(JSON.stringify({ format: 1, ...values })).open().values).toEqual(values);
});

test('two tabs keep each other’s changes, and keys that they do not know', () => {
  const { items, open } = storageWith('{"format":1,"later":[1]}');
  const [first, second] = [open(), open()];
  first.set('sound', false);
  second.set('invertY', true);
  expect(JSON.parse(items.get(SETTINGS_KEY))).toEqual({ format: 1, later: [1], sound: false, invertY: true });
  first.reload();
  expect(first.values).toMatchObject({ sound: false, invertY: true });
});

test('one bad value costs no other', () => {
  expect(storageWith('{"format":1,"sensitivity":"fast","sound":false}').open().values).toMatchObject({
    sensitivity: 1,
    sound: false,
  });
});

test.each(['{"format":1,', 'null', '[]', ''])('the damaged text %j is set aside', (stored) => {
  const { items, open } = storageWith(stored);
  open().set('sound', false);
  expect(items.get('ls7h.settings.damaged')).toBe(stored);
  expect(open().values.sound).toBe(false);
});

test('a newer format is read where it can be, and never written over', () => {
  const stored = '{"format":2,"language":"fr"}';
  const { items, open } = storageWith(stored);
  const settings = open();
  expect(settings.set('sound', false)).toBe('newer');
  expect(settings.values).toMatchObject({ language: 'fr', sound: false });
  expect(items.get(SETTINGS_KEY)).toBe(stored);
});

test('what the URL asks for is in force, and is not stored, until the visitor sets it', () => {
  const { items, open } = storageWith('{"format":1,"quality":"medium"}');
  const settings = open({ quality: 'low', language: undefined });
  settings.set('sound', false);
  settings.reload();
  expect(settings.values).toMatchObject({ quality: 'low', language: 'auto' });
  expect(JSON.parse(items.get(SETTINGS_KEY)).quality).toBe('medium');
  settings.set('quality', 'high');
  settings.reload();
  expect(settings.values.quality).toBe('high');
});
