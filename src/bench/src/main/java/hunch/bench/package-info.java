/** Benchmarks. docs/reference/performance.md has their method and their figures. */
@NullMarked
package hunch.bench;

import org.jspecify.annotations.NullMarked;
