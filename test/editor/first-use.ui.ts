import { useWorkbench } from './workbench';

describe('first use', () => {
  const editor = useWorkbench();

  it('opens an unsaved copy of the example', async () => {
    await editor.command('RTE: Open the Example');
    await editor.page.locator('.tab.dirty').waitFor();
    await editor.shows(/^T: /m);
    await editor.setTheme('high-contrast');
    await editor.setTheme('light');
    await editor.setTheme('dark');
    await editor.screenshot('example');
    await editor.open('a.rte', 'T: A cat.\nH: An animal.\n');
    await editor.shows(/^H: An/m);
  });
});
