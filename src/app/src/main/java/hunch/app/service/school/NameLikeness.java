package hunch.app.service.school;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** Scores how much a typed name is like a pupil's, only in order to offer matches. */
final class NameLikeness {
    private static final int SAME_WORD = 4;
    private static final int SIMILAR_WORD = 3;
    private static final int INITIAL = 1;
    private static final int STEM = 3;

    private NameLikeness() {}

    /** Zero if no more than initials agree. */
    static int of(String typed, String registered) {
        List<String> words = words(registered);
        IntSummaryStatistics scores = words(typed).stream()
                .mapToInt(word -> words.stream()
                        .mapToInt(other -> score(word, other))
                        .max()
                        .orElse(0))
                .summaryStatistics();
        return scores.getMax() > INITIAL ? (int) scores.getSum() : 0;
    }

    private static int score(String typed, String registered) {
        if (typed.equals(registered)) {
            return SAME_WORD;
        }
        int front = sharedStart(typed, registered);
        if (typed.length() == 1 || registered.length() == 1) {
            return front * INITIAL;
        }
        // Sam for Samuel, Beth for Elizabeth, and one slip of the hand.
        boolean shortened = front >= Math.min(STEM, Math.min(typed.length(), registered.length()))
                || (typed.length() >= STEM && registered.contains(typed));
        int back = sharedStart(reversed(typed), reversed(registered));
        boolean slip = typed.length() > STEM && front + back >= Math.max(typed.length(), registered.length()) - 2;
        return shortened || slip ? SIMILAR_WORD : 0;
    }

    private static int sharedStart(String one, String other) {
        int mismatch = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return mismatch < 0 ? one.length() : mismatch;
    }

    private static String reversed(String word) {
        return new StringBuilder(word).reverse().toString();
    }

    private static List<String> words(String name) {
        return Stream.of(NameOrder.plain(name).split("\\P{L}+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
