// The walk's interface, scores and cabinets, with no street to build and no WebGL.

import { sitePage } from '../../../src/app/boot/page.ts';
import { readParameters } from '../../../src/app/boot/parameters.ts';
import { watchGamepads } from '../../../src/app/input/gamepad.ts';
import { Settings } from '../../../src/app/settings.ts';
import { Interface } from '../../../src/app/ui/interface.ts';
import { playRelic } from '../../../src/app/visit/play-relic.ts';
import { Records } from '../../../src/app/visit/records.ts';

const { parameters } = readParameters(location.search);
const page = location.hash === '#guest' ? undefined : sitePage([]);
const host = { element: document.querySelector('main'), signal: new AbortController().signal, page };
const ui = new Interface(host, new Settings(() => localStorage, { language: parameters.lang }), parameters.manual);
const records = new Records(ui);
ui.curtain.raise();

const gamepads = watchGamepads(ui.scope, { use: () => true, cancel: () => hall.cabinet.back() });

window.hall = {
  ui,
  closed: 0,
  /** The scores that the plaque was last engraved with. */
  engraved: undefined,
  async open(game, era, street) {
    this.cabinet?.close();
    const scores = [30, 20, 10].map((score) => ({ name: 'La Roboticienne', score }));
    this.relic = { id: `${game}-${era}`, game, title: game, emblem: 'cog', scores };
    this.engraved = undefined;
    const plaque = { draw: (top) => Object.assign(this, { engraved: top }) };
    await records.show({ street: { era, plaques: [{ relic: this.relic, plaque }] }, id: street });
    this.cabinet = await playRelic(this.relic, { ui, records, parameters, calm: false, onClose: () => this.closed++ });
    await this.cabinet.ready;
  },
  step(seconds) {
    gamepads.addTo({});
    this.cabinet.step(seconds);
    this.cabinet.draw();
  },
};
