/** Results and reports as words, tables, Markdown, CSV and JSON, for the terminal and the API alike. */
@NullMarked
package dev.ablate.results.render;

import org.jspecify.annotations.NullMarked;
