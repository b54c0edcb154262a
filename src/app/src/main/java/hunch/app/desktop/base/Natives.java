package hunch.app.desktop.base;

import java.nio.file.Path;
import java.util.Optional;

/** What view-models need from the operating system. */
public interface Natives {
    void copy(String text);

    Optional<Path> chooseLetterFile();

    Optional<Path> chooseCsvFile(String suggestedName);

    void quit();
}
