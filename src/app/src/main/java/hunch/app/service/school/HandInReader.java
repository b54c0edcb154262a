package hunch.app.service.school;

import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.service.school.documents.Document;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.service.school.documents.DocumentReader;
import hunch.app.service.school.documents.FileListing;
import hunch.app.service.school.documents.ReadLimits;
import hunch.core.challenge.HandInMatcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the hand-ins in pasted text, or in files and folders. Calls block. */
public final class HandInReader {
    private final HandInMatcher matcher;

    public HandInReader(HandInMatcher matcher) {
        this.matcher = matcher;
    }

    /** Empty if the text holds nothing like a line. */
    public ImportResult pasted(String text) {
        return text.length() > ReadLimits.MAX_TEXT
                ? ImportResult.of(ImportProblem.of(Cause.TOO_LARGE, ""))
                : new DocumentSearch(matcher, new Document("", text)).result().limitedTo(ReadLimits.MAX_FILES, "");
    }

    /** If there are too many files, none is read. */
    public ImportResult files(FileListing listing) {
        return listing.overflowedAt()
                .map(folder -> ImportResult.of(ImportProblem.of(Cause.TOO_MANY_FILES, folder)))
                .orElseGet(() -> ImportResult.joined(listing.files().entrySet().stream()
                                .map(file -> file(file.getKey(), file.getValue()))
                                .toList())
                        .withLikelyAssignment());
    }

    private ImportResult file(Path file, String source) {
        var found = new FileResult();
        try {
            DocumentReader.read(file, source, found);
        } catch (DocumentException unusable) {
            return ImportResult.of(ImportProblem.of(unusable.problem(), source));
        }
        ImportResult result = found.result();
        return result.isEmpty() && found.pages.isEmpty()
                ? ImportResult.of(ImportProblem.of(Cause.NO_LINE, source))
                : result;
    }

    /** Collects what the documents of one file hold. */
    private final class FileResult implements DocumentReader.Receiver {
        private final Map<String, List<ImportResult>> bySource = new LinkedHashMap<>();
        private final Set<String> pages = new HashSet<>();
        private int room = ReadLimits.MAX_FILES;

        @Override
        public void accept(Document document) {
            ImportResult found = new DocumentSearch(matcher, document).result().limitedTo(room, document.source());
            room = Math.max(0, room - found.problems().size());
            add(document.source(), found);
        }

        @Override
        public void acceptPage(Document page) {
            pages.add(page.source());
            add(
                    page.source(),
                    new ImportResult(new DocumentSearch(matcher, page).result().handIns(), List.of()));
        }

        @Override
        public void skipped(ImportProblem member) {
            add(member.source(), ImportResult.of(member));
        }

        // A mail that says only "see the attachment" is not worth a mention.
        ImportResult result() {
            var sources = new TreeSet<>(bySource.keySet());
            var parts = new ArrayList<ImportResult>();
            bySource.forEach((source, results) -> {
                ImportResult found = ImportResult.joined(results);
                String next = sources.ceiling(source + "/");
                boolean hasMembers = next != null && next.startsWith(source + "/");
                parts.add(
                        found.isEmpty() && !hasMembers && !pages.contains(source)
                                ? ImportResult.of(ImportProblem.of(Cause.NO_LINE, source))
                                : found);
            });
            return ImportResult.joined(parts);
        }

        private void add(String source, ImportResult found) {
            bySource.computeIfAbsent(source, first -> new ArrayList<>()).add(found);
        }
    }
}
