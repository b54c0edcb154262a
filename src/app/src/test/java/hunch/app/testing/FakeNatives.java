package hunch.app.testing;

import hunch.app.desktop.base.Natives;
import java.nio.file.Path;
import java.util.Optional;

/** A clipboard and file choosers that the test controls. */
public final class FakeNatives implements Natives {
    public volatile String clipboard = "";
    public volatile Path chosenFile;
    public volatile boolean quit;

    @Override
    public void copy(String text) {
        clipboard = text;
    }

    @Override
    public Optional<Path> chooseLetterFile() {
        return Optional.ofNullable(chosenFile);
    }

    @Override
    public Optional<Path> chooseCsvFile(String suggestedName) {
        return Optional.ofNullable(chosenFile);
    }

    @Override
    public void quit() {
        quit = true;
    }
}
