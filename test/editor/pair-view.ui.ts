import assert from 'node:assert/strict';
import { labelAndUndo } from './burst';
import { eventually } from './eventually';
import { goToPair, openAlone, showView } from './views';
import { useWorkbench } from './workbench';

const CAT = 'pair cat\nT: The cat devours the mouse in the garden.\nH: The cat eats the mouse.\n';
const DOG = 'pair dog\nT: A terrier barked.\nH: A dog barked at the postman.\n';
const OWL = 'pair owl\nT: An owl hooted.\nH: A bird hooted.\n';
const MARKUP = '<img src=x onerror=alert(1)> **bold** [run](command:workbench.action.closeWindow) $(zap)';
const FROM_MODELS =
  '.lines g, .suggestion, .differences, .trees, [data-placeholder], .unsupported, .sentence [title]:not(h2)';

describe('the pair view', () => {
  const editor = useWorkbench();
  const heading = () => editor.webview.getByRole('heading', { level: 1 });
  const isOn = (id: string) => heading().getByText(id, { exact: true }).waitFor();
  const isSaved = (name: string, text: string) =>
    eventually(async () => {
      await editor.command('File: Save All');
      assert.equal(editor.read(name), text);
    });

  async function viewOf(name: string, text: string, id: string) {
    await openAlone(editor, name, text);
    await goToPair(editor, id);
    const view = await showView(editor, 'Pair');
    await isOn(id);
    return view;
  }

  it('draws and explains the pair at the cursor', async () => {
    const view = await viewOf('drawn.rte', `${CAT}\n${DOG}`, 'cat');
    await view.locator('.differences li', { hasText: '“eats” is a broader word for “devours”' }).waitFor();
    await view.locator('.lines .up text', { hasText: '↑' }).waitFor();
    assert.match(await view.locator('p.t .dropped').first().innerText(), /in the garden/);
    assert.match(await view.locator('.suggestion').innerText(), /it can be wrong[^]*% sure[^]*H looks more general/);
    assert.ok((await view.locator('.trees .word.pruned').allTextContents()).includes('garden'));

    await editor.page.keyboard.press('End');
    await eventually(async () => assert.ok(await view.locator('body').evaluate(() => scrollY > 0)));
    await editor.page.locator('.view-line', { hasText: 'terrier' }).click();
    await isOn('dog');
    await view.locator('p.h .unsupported', { hasText: 'postman' }).waitFor();
  });

  it('labels by key and by button, takes a note, and goes back', async () => {
    const view = await viewOf('keys.rte', [CAT, DOG, OWL].join('\n'), 'cat');
    await editor.page.keyboard.press('1');
    await isOn('dog');
    await editor.page.keyboard.type('n1 or 2? unsure');
    await editor.page.keyboard.press('Enter');
    await view.locator('header .note', { hasText: '1 or 2? unsure' }).waitFor();
    await view.getByRole('button', { name: '2 no' }).click();
    await isOn('owl');
    await editor.page.keyboard.press('b');
    await isOn('dog');
    await view.getByRole('button', { name: '2 no', pressed: true }).waitFor();
    await isSaved('keys.rte', `${CAT}entails: yes\n\n${DOG}note: 1 or 2? unsure\nentails: no\n\n${OWL}`);
  });

  it('keeps a half-written note while its tab is hidden', async () => {
    const view = await viewOf('draft.rte', CAT, 'cat');
    await editor.page.keyboard.type('nhalf a');
    await eventually(async () => assert.equal(await view.locator('#note').inputValue(), 'half a'));
    await editor.open('cover.txt', 'In front of the view.');
    await editor.page.locator('iframe.webview:visible').waitFor({ state: 'hidden' });
    await editor.page.locator('.tab', { hasText: 'Pair View' }).click();
    await view.locator('#note').press('End');
    await editor.page.keyboard.type(' thought\n');
    await isSaved('draft.rte', `${CAT}note: half a thought\n`);
  });

  it('gives 200 pairs their labels at 10 keys a second, and undoes them to the byte', async () => {
    await editor.command('View: Close All Editor Groups');
    await labelAndUndo(editor, 'burst.rte', async () => {
      await goToPair(editor, 'p1');
      await showView(editor, 'Pair');
    });
  }).timeout(300_000);

  it('shows who said what in a dispute', async () => {
    const view = await viewOf('votes.rte', `${DOG}entails@a: yes\nentails@b: no\nnote@b: no postman in T\n`, 'dog');
    const said = (await view.locator('.ballots').innerText()).replace(/\s+/g, ' ');
    assert.equal(said, 'In dispute: who said what a entails: yes b entails: no Note: no postman in T');
  });

  it('shows nothing from the models under `never`', async () => {
    const view = await viewOf('never.rte', `suggestions: never\n\n${CAT}entails: yes\n`, 'cat');
    await view.getByText('suggestions: never').waitFor();
    assert.equal(await view.locator(FROM_MODELS).count(), 0);
  });

  it('shows a reading only while the pair is labelled under `after-label`', async () => {
    const view = await viewOf('after.rte', `suggestions: after-label\n\n${CAT}\n${DOG}`, 'cat');
    const isHidden = async (id: string) => {
      await isOn(id);
      await view.getByText('suggestions: after-label').waitFor();
      assert.equal(await view.locator(FROM_MODELS).count(), 0);
    };
    await isHidden('cat');
    await editor.page.keyboard.press('1');
    await isHidden('dog');
    await editor.page.keyboard.press('b');
    await view.locator('.suggestion').waitFor();
    await editor.page.keyboard.press('z');
    await isHidden('cat');
  });

  it('keeps markup in a pair and in the guidelines as text', async () => {
    await editor.open('guide.md', `# Our rules\n\n${MARKUP} ![picture](picture.png)\n`);
    const text = `guidelines: guide.md\n\npair odd\nT: ${MARKUP}\nH: ${MARKUP} too\nnote: ${MARKUP}\nskip@a: ${MARKUP}\n`;
    const view = await viewOf('markup.rte', text, 'odd');
    await view.locator('.differences').waitFor();
    await view.getByText('Guidelines', { exact: true }).click();
    await view.getByRole('heading', { name: 'Our rules' }).waitFor();
    for (const place of ['p.t', 'p.h', 'header .note', '.ballots']) {
      assert.ok((await view.locator(place).textContent())?.includes(MARKUP), place);
    }
    assert.match(await view.locator('.guidelines').innerText(), /<img src=x.*\[run\]\(command:.*!\[picture\]/);
    assert.equal(await view.locator('body :is(img, a, .codicon)').count(), 0);
    const policy = await view.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
    assert.match(policy ?? '', /^default-src 'none';(?!.*unsafe)/);
  });

  it('says why when the guidelines are missing, a side is too long, or there is no pair', async () => {
    const view = await viewOf(
      'bad.rte',
      `guidelines: gone.md\n\npair big\nT: ${'word '.repeat(4100)}\nH: A word.\n`,
      'big',
    );
    await view.getByText(/There is no analysis.*20,000/).waitFor();
    await view.getByText('Guidelines', { exact: true }).click();
    await view.getByText(/gone\.md cannot be shown/).waitFor();
    await view.getByRole('button', { name: '1 yes' }).click();
    await view.getByText('No pair is waiting').waitFor();
  });

  it('comes back after a restart', async () => {
    await viewOf('restart.rte', CAT, 'cat');
    await Promise.all([editor.page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
    await isOn('cat');
  });
});
