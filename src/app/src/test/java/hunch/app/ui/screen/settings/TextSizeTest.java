package hunch.app.ui.screen.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextSizeTest {
    @Test
    void largeIsAtLeastThreeTenthsLargerInEveryWindow() {
        for (double fitting = 8; fitting < 60; fitting += 0.05) {
            assertThat(TextSize.LARGE.within(fitting)).isGreaterThanOrEqualTo(1.3 * TextSize.NORMAL.within(fitting));
        }
    }

    @Test
    void normalTextFitsTheSmallestScreen() {
        assertThat(TextSize.NORMAL.within(560.0 / 41)).isEqualTo(13.5);
    }
}
