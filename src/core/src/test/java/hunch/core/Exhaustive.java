package hunch.core;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/** Marks a test that takes long. Every build runs it but PIT, which would run it again for each class. */
@Tag("exhaustive")
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Exhaustive {}
