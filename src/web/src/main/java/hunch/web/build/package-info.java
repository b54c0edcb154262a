/** Runs at build time, and is not in the page. */
@NullMarked
package hunch.web.build;

import org.jspecify.annotations.NullMarked;
