package hunch.app.service.school;

import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.service.school.documents.Document;
import hunch.app.service.school.documents.HtmlText;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.Finding;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.HandInMatcher;
import hunch.core.challenge.NamesInText;
import hunch.core.challenge.PlayerName;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches one document for hand-ins, as it is written and with HTML's and Markdown's escapes undone. */
final class DocumentSearch {
    private static final Pattern MARKDOWN_ESCAPE = Pattern.compile("\\\\(\\p{Punct})");
    private static final Pattern HTML = Pattern.compile("</?\\p{Alpha}|&#?\\w++;");
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern CELL_END = Pattern.compile("[\\t,;|]");
    private static final Pattern ENCODED_MAIL =
            Pattern.compile("(?im)^Content-Transfer-Encoding: *(?:quoted-printable|base64)");
    private static final int LONGEST_ROW = 200;

    private final HandInMatcher matcher;
    private final Document document;
    private final List<String> rows;

    DocumentSearch(HandInMatcher matcher, Document document) {
        this.matcher = matcher;
        this.document = document;
        rows = LINE_END.splitAsStream(document.text())
                .map(DocumentSearch::unescaped)
                .toList();
    }

    ImportResult result() {
        List<Finding> findings = findings();
        var handIns = new LinkedHashSet<HandIn>();
        var problems = new ArrayList<ImportProblem>();
        var seen = new HashSet<String>();
        for (Finding finding : findings) {
            if (finding instanceof Finding.Good good) {
                handIns.add(good.handIn());
            } else if (finding instanceof Finding.Bad bad && seen.add(bad.name() + bad.text())) {
                problems.add(problem(bad));
            }
        }
        // The encoding garbles honest lines, and their pupils must not be said to have renamed them.
        if ((handIns.isEmpty() || !problems.isEmpty())
                && ENCODED_MAIL.matcher(document.text()).find()) {
            return new ImportResult(
                    List.copyOf(handIns), List.of(ImportProblem.of(Cause.ENCODED_MAIL, document.source())));
        }
        if (matcher.knowsPupils() && !MarksExport.isOne(document.text())) {
            problems.addAll(rowsWithoutALine(findings));
            problems.sort(Comparator.comparingInt(ImportProblem::line));
        }
        return new ImportResult(List.copyOf(handIns), problems).withLikelyAssignment();
    }

    // A name may hold what looks like an escape, so each row is taken in the reading that marks more of it.
    private List<Finding> findings() {
        List<Finding> asWritten = matcher.findAll(document.text());
        if (rows.equals(LINE_END.splitAsStream(document.text()).toList())) {
            return asWritten;
        }
        SortedMap<Integer, List<Finding>> byRow = byRow(matcher.findAll(String.join("\n", rows)));
        byRow(asWritten)
                .forEach((row, written) -> byRow.merge(
                        row, written, (decoded, same) -> marked(written) > marked(decoded) ? written : decoded));
        return byRow.values().stream().flatMap(List::stream).toList();
    }

    private static SortedMap<Integer, List<Finding>> byRow(List<Finding> findings) {
        return findings.stream().collect(Collectors.groupingBy(Finding::line, TreeMap::new, Collectors.toList()));
    }

    private static long marked(List<Finding> findings) {
        return findings.stream().filter(Finding.Good.class::isInstance).count();
    }

    private static String unescaped(String row) {
        String text = row.indexOf('\\') < 0 ? row : MARKDOWN_ESCAPE.matcher(row).replaceAll("$1");
        if (!HTML.matcher(text).find()) {
            return text;
        }
        return Stream.of(text.split("\t", -1))
                .map(cell -> LINE_END.matcher(HtmlText.of(cell)).replaceAll(" "))
                .collect(Collectors.joining("\t"));
    }

    private ImportProblem problem(Finding.Bad bad) {
        String text = bad.name().isEmpty() ? bad.text() : bad.name() + ": " + bad.text();
        Cause cause = switch (bad.fault()) {
            case DAMAGED -> Cause.DAMAGED;
            case RENAMED -> Cause.RENAMED;
            case NAMELESS -> Cause.NAMELESS;
            case OTHER_ASSIGNMENT -> Cause.OTHER_ASSIGNMENT;
        };
        boolean undecoded = text.indexOf('\ufffd') >= 0 && cause != Cause.OTHER_ASSIGNMENT;
        String assignment =
                matcher.likelyAssignment(bad.text()).map(Assignment::id).orElse(null);
        return new ImportProblem(
                undecoded ? Cause.OLD_ENCODING : cause, document.source(), bad.line(), text, assignment);
    }

    private List<ImportProblem> rowsWithoutALine(List<Finding> findings) {
        var answered = new BitSet();
        findings.forEach(finding -> answered.set(finding.line() - 1, finding.lastLine()));
        var problems = new ArrayList<ImportProblem>();
        for (int index = answered.nextClearBit(0); index < rows.size(); index = answered.nextClearBit(index + 1)) {
            String row = rows.get(index);
            int line = index + 1;
            if (CELL_END.matcher(row).find()) {
                matcher.pupilAmong(NamesInText.inCells(row))
                        .map(pupil -> new ImportProblem(
                                Cause.ROW_WITHOUT_LINE, document.source(), line, answer(pupil, row), null))
                        .ifPresent(problems::add);
            }
        }
        return problems;
    }

    /** The pupil's name and the cells after it, since a form's own columns come first. */
    private static String answer(PlayerName pupil, String row) {
        Predicate<String> isName = cell -> NamesInText.name(cell)
                .filter(part -> pupil.key().contains(part.key()))
                .isPresent();
        String rest = NamesInText.cells(row).stream()
                .dropWhile(isName.negate())
                .dropWhile(isName)
                .collect(Collectors.joining(", "));
        return (pupil.text() + ": " + rest.substring(0, Math.min(rest.length(), LONGEST_ROW))).strip();
    }
}
