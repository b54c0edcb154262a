/** Stand-ins that {@link hunch.web.build.Substitutions} puts in place of classes that a page cannot have. */
@NullMarked
package hunch.web.browser;

import org.jspecify.annotations.NullMarked;
