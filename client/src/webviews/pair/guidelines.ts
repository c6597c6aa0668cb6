import markdownIt from 'markdown-it';

// The text comes with the corpus, so it is untrusted: HTML, links and images in it stay text.
const markdown = markdownIt({ html: false }).disable(['link', 'image', 'autolink', 'reference']);

// The view has its own first-level heading.
markdown.core.ruler.push('lower headings', ({ tokens }) => {
  for (const token of tokens) if (token.type.startsWith('heading_')) token.tag = token.tag === 'h1' ? 'h2' : 'h3';
});

export const guidelinesHtml = (text: string): string => markdown.render(text);
