package hunch.app.testing;

import hunch.app.ui.mvvm.PlatformServices;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A clipboard and file choosers that the test controls. */
public final class FakePlatformServices implements PlatformServices {
    public volatile String clipboard = "";
    public volatile Path chosenFile;
    public volatile int chosenKind;
    public volatile boolean fullScreen;
    public volatile boolean quit;

    @Override
    public void copy(String text) {
        clipboard = text;
    }

    @Override
    public String paste() {
        return clipboard;
    }

    @Override
    public Optional<Path> chooseFile(String title) {
        return Optional.ofNullable(chosenFile);
    }

    @Override
    public List<Path> chooseFiles(String title) {
        return chooseFile(title).stream().toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return chooseFile(title);
    }

    @Override
    public Optional<SaveTarget> chooseTarget(String title, String suggestedName, List<String> extensions) {
        return chooseFile(title).map(file -> new SaveTarget(file, extensions.get(chosenKind)));
    }

    @Override
    public void toggleFullScreen() {
        fullScreen = !fullScreen;
    }

    @Override
    public void quit() {
        quit = true;
    }
}
