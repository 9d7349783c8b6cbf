import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// Templates ask for these by name, through the manifest.
const ENTRIES = ["pages/play.tsx", "pages/studio.tsx", "styles/site.css", "styles/icon.svg"];

export default defineConfig(({ isSsrBuild }) => ({
  base: "/static/",
  plugins: [react()],
  build: isSsrBuild
    ? {}
    : {
        outDir: "../backend/fortress/web/static",
        emptyOutDir: true,
        manifest: "manifest.json",
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: ENTRIES.map((entry) => `src/${entry}`),
          // React Flow carries directives that mean nothing to a browser.
          checks: { moduleLevelDirective: false },
          output: {
            codeSplitting: { groups: [{ name: "codemirror", test: /@codemirror|@lezer/ }] },
          },
        },
      },
}));
