package hunch.app.service.school;

import hunch.app.service.lists.TextFile;
import hunch.app.service.lists.TextFileException;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.Finding;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.HandInMatcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that was found in some text or files: the good lines, replayed, and what was wrong with the rest. */
public record ImportResult(List<HandIn> handIns, List<ImportProblem> troubles) {
    /** The most files that are read at once. */
    public static final int MAX_FILES = 5000;

    // As much as a file may hold.
    private static final int MAX_PASTED = 1024 * 1024;
    private static final Pattern ENCODED_MAIL =
            Pattern.compile("(?im)^Content-Transfer-Encoding: *(?:quoted-printable|base64)");

    public static ImportResult ofPasted(Assignment assignment, String text) {
        return text.length() > MAX_PASTED
                ? of(ImportProblem.of(ImportProblem.Cause.TOO_LARGE, ""))
                : of(assignment, text, "");
    }

    /** Reads files, and the files in and below folders. If there are too many, none is read. Blocks. */
    public static ImportResult ofFiles(Assignment assignment, List<Path> chosen) {
        var listing = new FileListing(MAX_FILES);
        for (Path path : chosen) {
            listing.add(path);
            if (listing.overflows()) {
                return of(ImportProblem.of(ImportProblem.Cause.TOO_MANY_FILES, FileListing.name(path)));
            }
        }
        var handIns = new ArrayList<HandIn>();
        var troubles = new ArrayList<ImportProblem>();
        listing.files().forEach((file, name) -> {
            ImportResult pile = read(assignment, file, name);
            handIns.addAll(pile.handIns());
            troubles.addAll(pile.troubles());
        });
        return new ImportResult(handIns, troubles);
    }

    private static ImportResult read(Assignment assignment, Path file, String name) {
        try {
            String text = TextFile.read(file);
            ImportResult pile = of(assignment, text, name);
            // The encoding garbles honest lines, and their pupils must not be said to have renamed them.
            return !pile.troubles().isEmpty() && ENCODED_MAIL.matcher(text).find()
                    ? new ImportResult(
                            pile.handIns(), List.of(ImportProblem.of(ImportProblem.Cause.ENCODED_MAIL, name)))
                    : pile;
        } catch (TextFileException unusable) {
            boolean emptyFolder = unusable.fault() == TextFileException.Fault.FOLDER && Files.isReadable(file);
            return of(
                    emptyFolder
                            ? ImportProblem.of(ImportProblem.Cause.NO_LINE, name)
                            : ImportProblem.of(unusable, name));
        }
    }

    static ImportResult of(Assignment assignment, String text, String source) {
        var handIns = new ArrayList<HandIn>();
        var troubles = new ArrayList<ImportProblem>();
        for (Finding finding : HandInMatcher.of(assignment).findAll(text)) {
            if (finding instanceof Finding.Good good) {
                handIns.add(good.handIn());
            } else {
                troubles.add(ImportProblem.of((Finding.Bad) finding, source));
            }
        }
        return handIns.isEmpty() && troubles.isEmpty()
                ? of(ImportProblem.of(ImportProblem.Cause.NO_LINE, source))
                : new ImportResult(handIns, troubles);
    }

    private static ImportResult of(ImportProblem trouble) {
        return new ImportResult(List.of(), List.of(trouble));
    }

    /** Whether this was pasted text with nothing like a line in it: a slip of the teacher's, and not of a pupil's. */
    public boolean isBlankPaste() {
        return troubles.equals(List.of(ImportProblem.of(ImportProblem.Cause.NO_LINE, "")));
    }

    Stream<ImportProblem> troublesWorthKeeping() {
        return isBlankPaste() ? Stream.empty() : troubles.stream();
    }

    public boolean has(ImportProblem.Cause cause) {
        return troubles.stream().anyMatch(trouble -> trouble.cause() == cause);
    }
}
