/** The thin view of the pupil's page. Its rules are the core's, and its sentences and drawings the app's. */
@NullMarked
package hunch.web;

import org.jspecify.annotations.NullMarked;
