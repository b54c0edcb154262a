package hunch.app.testing;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import hunch.app.text.Words;
import hunch.core.guess.Round;
import java.util.stream.Stream;

/** The compiled source of both modules, read once for the tests that hold rules about it. */
public final class Code {
    public static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrls(Stream.of(Round.class, Words.class)
                    .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                    .toList());

    private Code() {}
}
