package hunch.app.ui.screen.lotto;

import hunch.app.messages.Messages;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.core.guess.Host;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Score;

/** What the owl says while a ticket is filled in and drawn. */
record LottoSpeech(Messages messages, Lottery lottery) {
    HostSpeech picking(int picked) {
        int missing = lottery.picks() + lottery.extraPicks() - picked;
        if (missing == 0) {
            return say(Mood.CALM, messages.text("lotto.ready"), messages.text("lotto.voiceReady"));
        }
        String first = messages.text(
                lottery.hasSecondDrum() ? "lotto.pickBoth" : "lotto.pick", lottery.picks(), lottery.extraPicks());
        String more = messages.text(missing > 0 ? "lotto.pickMore" : "lotto.pickFewer", Math.abs(missing));
        return say(Mood.CALM, picked == 0 ? first : more, messages.text("lotto.voicePick"));
    }

    HostSpeech mixing() {
        return say(Mood.THINKING, messages.text("lotto.mixing"), messages.text("lotto.voiceMixing"));
    }

    /** Once so many balls have landed. */
    HostSpeech after(Draw draw, int landed) {
        Score score = draw.resultAfter(landed);
        String matches = messages.about(lottery).matches(score);
        if (landed < draw.allBalls().size()) {
            boolean match = draw.isMatch(landed - 1);
            return say(
                    match ? Mood.HAPPY : Mood.THINKING,
                    messages.text(
                            match ? "lotto.ballMatches" : "lotto.ballMisses",
                            String.valueOf(draw.allBalls().get(landed - 1))),
                    messages.text("lotto.soFar", matches));
        }
        if (score.equals(lottery.jackpot())) {
            return say(Mood.HAPPY, matches, messages.text("lotto.voiceJackpot"));
        }
        boolean any = score.matches() + score.extra() > 0;
        return say(any ? Mood.CALM : Mood.SORRY, matches, messages.text(any ? "lotto.voiceSome" : "lotto.voiceNone"));
    }

    private HostSpeech say(Mood mood, String headline, String line) {
        return new HostSpeech(Host.FAIR, mood, "", headline, line);
    }
}
