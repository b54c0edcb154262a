package hunch.app.testing;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import hunch.app.messages.Messages;
import hunch.core.guess.Round;
import java.util.stream.Stream;

/** The compiled source of both modules, read once for the tests that hold rules about it. */
public final class AppClasses {
    public static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrls(Stream.of(Round.class, Messages.class)
                    .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                    .toList());

    private AppClasses() {}
}
