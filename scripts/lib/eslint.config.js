import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target', 'dist', '.tools'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  // Tests and scripts run in Node and hand functions to the browser.
  { files: ['scripts/**', 'tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['static/js/boot/*', 'static/js/{owner,rules-page}.js', 'crates/npm/js/*'], languageOptions: { globals: globals.browser } },
  { files: ['static/js/worker-loader.js'], languageOptions: { sourceType: 'script', globals: globals.worker } },
  { files: ['static/service-worker.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
];
