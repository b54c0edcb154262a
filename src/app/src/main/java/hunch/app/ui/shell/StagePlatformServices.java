package hunch.app.ui.shell;

import hunch.app.ui.mvvm.PlatformServices;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The real clipboard, file choosers and window. Nothing asks for the window before it shows. */
public record StagePlatformServices(Supplier<Stage> stage) implements PlatformServices {
    @Override
    public void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    @Override
    public String paste() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    @Override
    public Optional<Path> chooseFile(String title) {
        return path(chooser(title).showOpenDialog(stage.get()));
    }

    @Override
    public List<Path> chooseFiles(String title) {
        return Stream.ofNullable(chooser(title).showOpenMultipleDialog(stage.get()))
                .flatMap(List::stream)
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        var chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return path(chooser.showDialog(stage.get()));
    }

    @Override
    public Optional<SaveTarget> chooseTarget(String title, String suggestedName, List<String> extensions) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        List<FileChooser.ExtensionFilter> kinds = chooser.getExtensionFilters();
        for (String extension : extensions) {
            String name = extension.equals("xlsx") ? "Excel" : extension.toUpperCase(Locale.ROOT);
            kinds.add(new FileChooser.ExtensionFilter(name + " (." + extension + ")", "*." + extension));
        }
        return path(chooser.showSaveDialog(stage.get()))
                .map(file -> new SaveTarget(
                        file, extensions.get(Math.max(0, kinds.indexOf(chooser.getSelectedExtensionFilter())))));
    }

    @Override
    public void toggleFullScreen() {
        stage.get().setFullScreen(!stage.get().isFullScreen());
    }

    @Override
    public void quit() {
        stage.get().close();
    }

    private static FileChooser chooser(String title) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        return chooser;
    }

    private static Optional<Path> path(@Nullable File file) {
        return Optional.ofNullable(file).map(File::toPath);
    }
}
