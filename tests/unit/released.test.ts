import { readdirSync, readFileSync } from 'node:fs';
import { Group } from 'three';
import { expect, test } from 'vitest';
import { checkStreet } from '../../src/tableaux/check/check-street.ts';
import { composeStreet, themeOf } from '../../src/tableaux/compose-street.ts';
import { loadStreet } from '../../src/tableaux/file/load-street.ts';

// Files as earlier releases saved them. Add to them, and never edit one.
const FOLDER = new URL('../released/', import.meta.url);

test.each(readdirSync(FOLDER))('%s still opens whole', (name) => {
  const text = readFileSync(new URL(name, FOLDER), 'utf8');
  const saved = JSON.parse(text);
  const definition = loadStreet(text);
  expect(definition.file).toMatchObject(saved);
  const street = composeStreet(new Group(), themeOf(definition.file), definition);
  expect(street.anchors.doors).toHaveLength(saved.buildings.length);
});

test.each(readdirSync(FOLDER))('%s is still sound and in budget', (name) => {
  expect(checkStreet(loadStreet(readFileSync(new URL(name, FOLDER), 'utf8'))).faults).toEqual([]);
});
