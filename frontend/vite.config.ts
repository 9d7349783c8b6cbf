/// <reference types="vitest/config" />
import react from "@vitejs/plugin-react";
import { type BuildEnvironmentOptions, defineConfig } from "vite";

const STATIC = "../backend/fortress/web/static";
// Templates ask for these by name, through the manifest.
const ENTRIES = [
  "pages/site.ts",
  "pages/fortress.ts",
  "pages/play.tsx",
  "pages/embed.tsx",
  "pages/studio.tsx",
  "pages/claim.tsx",
  "pages/guide.tsx",
  "pages/tag.tsx",
  "pages/creatures.tsx",
  "lab/tag/picture.webp",
  "lab/creatures/picture.webp",
  "styles/site.css",
  "styles/icon.svg",
];

const SITE: BuildEnvironmentOptions = {
  outDir: STATIC,
  emptyOutDir: true,
  manifest: "manifest.json",
  assetsInlineLimit: 0,
  chunkSizeWarningLimit: 600, // three.js, which only the creatures' page loads
  rolldownOptions: {
    input: ENTRIES.map((entry) => `src/${entry}`),
    // React Flow carries directives that mean nothing to a browser.
    checks: { moduleLevelDirective: false },
    output: {
      codeSplitting: { groups: [{ name: "codemirror", test: /@codemirror|@lezer/ }] },
    },
  },
};

/** One script and one style sheet, fonts and all, for the server to put into a single file. */
const OFFLINE: BuildEnvironmentOptions = {
  outDir: `${STATIC}/offline`,
  emptyOutDir: true,
  assetsInlineLimit: () => true,
  cssCodeSplit: false,
  rolldownOptions: {
    input: "src/pages/offline.tsx",
    output: { format: "iife", entryFileNames: "player.js", assetFileNames: "player[extname]" },
  },
};

function buildFor(mode: string): BuildEnvironmentOptions {
  return mode === "offline" ? OFFLINE : SITE;
}

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: "/static/",
  plugins: [react()],
  build: isSsrBuild ? {} : buildFor(mode),
  test: { testTimeout: 120_000 }, // only to end a hang: a busy machine must not fail a test
}));
