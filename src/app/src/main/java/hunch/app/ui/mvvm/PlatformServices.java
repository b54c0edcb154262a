package hunch.app.ui.mvvm;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What view-models need from the operating system. */
public interface PlatformServices {
    /** The file as it was named, and the kind that was selected. Not every system adds that to the name. */
    record SaveTarget(Path file, String extension) {}

    void copy(String text);

    /** The clipboard's text, which is empty if it holds none. */
    String paste();

    Optional<Path> chooseFile(String title);

    List<Path> chooseFiles(String title);

    Optional<Path> chooseFolder(String title);

    /**
     * Asks where to save, offering the kinds of file in this order. The system asks before it lets an existing file be
     * chosen.
     */
    Optional<SaveTarget> chooseTarget(String title, String suggestedName, List<String> extensions);

    void toggleFullScreen();

    void quit();
}
