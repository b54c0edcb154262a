package hunch.app.ui.mvvm;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What view-models need from the operating system. */
public interface PlatformServices {
    void copy(String text);

    /** The clipboard's text, which is empty if it holds none. */
    String paste();

    Optional<Path> chooseFile(String title);

    List<Path> chooseFiles(String title);

    Optional<Path> chooseFolder(String title);

    /** Asks where to save. The system asks before it lets an existing file be chosen. */
    Optional<Path> chooseTarget(String title, String suggestedName);

    void toggleFullScreen();

    void quit();
}
