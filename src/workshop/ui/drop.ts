/** Takes a file that is dropped anywhere on `root`, which has the class `dropping` while one is held over it. */
export function acceptDrops(root: HTMLElement, take: (file: File) => void): void {
  root.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.classList.add('dropping');
  });
  root.addEventListener('dragleave', () => root.classList.remove('dropping'));
  root.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    root.classList.remove('dropping');
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
