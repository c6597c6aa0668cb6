// The bundler writes the imported sheets to one .css file beside each view's script.
declare module '*.css';
