import { element } from '../../core/element.ts';
import { textButton } from './buttons.ts';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Tabs<Name> {
  elements: HTMLElement[];
  show(name: Name): void;
}

export function createTabs<Name extends string>(
  panels: Record<Name, { element: HTMLElement }>,
  labels: Record<Name, string>,
  choose: (name: Name) => void,
): Tabs<Name> {
  const names = Object.keys(panels) as Name[];
  const tabs = names.map((name, i) => {
    const tab = Object.assign(
      textButton(labels[name], () => choose(name)),
      { id: `tab-${name}`, role: 'tab' },
    );
    tab.setAttribute('aria-controls', `panel-${name}`);
    tab.addEventListener('keydown', ({ key }) => {
      if (!ARROWS[key]) return;
      const next = tabs[(i + ARROWS[key] + names.length) % names.length];
      next.focus();
      next.click();
    });
    return tab;
  });
  const pages = names.map((name) =>
    element('div', { id: `panel-${name}`, role: 'tabpanel', 'aria-labelledby': `tab-${name}` }, panels[name].element),
  );
  return {
    elements: [element('div', { role: 'tablist' }, ...tabs), ...pages],
    show(shown) {
      for (const [i, name] of names.entries()) {
        tabs[i].ariaSelected = `${name === shown}`;
        tabs[i].tabIndex = name === shown ? 0 : -1;
        pages[i].hidden = name !== shown;
      }
    },
  };
}
