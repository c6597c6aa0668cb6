import { createAnalyzer } from 'rte-annotator';

const analyze = createAnalyzer();
const { general, entails } = analyze({ t: 'The heron devours a frog.', h: 'The heron eats a frog.' });
console.log(general, entails); // H true
