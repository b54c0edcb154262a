package hunch.app.desktop.lab;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Turns counts into heights on the chart, measured in grid lines.
 *
 * @param step the count between two lines; 0 where each line is ten times the last, so that one jackpot shows beside a
 *     million misses
 */
record CountScale(long step, int lines) {
    private static final int WIDEST_LINEAR_SPREAD = 40;
    private static final int MOST_LINEAR_LINES = 8;
    // Not CompactNumberFormat, which takes longer than all the rest of the chart.
    private static final List<String> THOUSANDS = List.of("", "K", "M", "B");

    static CountScale fitting(List<ScoreRow> rows) {
        DoubleSummaryStatistics expected = rows.stream()
                .mapToDouble(ScoreRow::expected)
                .filter(count -> count > 0)
                .summaryStatistics();
        double most = Math.max(expected.getMax(), (double)
                rows.stream().mapToLong(ScoreRow::happened).max().orElse(0));
        if (expected.getMax() > WIDEST_LINEAR_SPREAD * expected.getMin()) {
            return new CountScale(0, 1 + (int) Math.ceil(Math.log10(Math.max(1, most))));
        }
        long step = LongStream.iterate(1, power -> 10 * power)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(round -> round * MOST_LINEAR_LINES >= most)
                .findFirst()
                .orElseThrow();
        return new CountScale(step, Math.max(1, (int) Math.ceil(most / step)));
    }

    boolean isLinear() {
        return step > 0;
    }

    double height(double count) {
        if (isLinear()) {
            return count / step;
        }
        return count < 1 ? count : 1 + Math.log10(count);
    }

    String label(int line) {
        long count = isLinear() || line == 0 ? line * step : Math.round(Math.pow(10, line - 1));
        int thousands = 0;
        while (count > 0 && count % 1000 == 0 && thousands < THOUSANDS.size() - 1) {
            count /= 1000;
            thousands++;
        }
        return count + THOUSANDS.get(thousands);
    }
}
