package hunch.core.challenge;

import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Setup;

/** The fields of a Detective code, which are promised for good. docs/reference/codes.md lists them. */
final class DetectiveCodeLayout {
    private static final int LEVEL_SLOTS = 8;
    private static final int SIZE_SLOTS = 8;
    private static final int TICKET_SLOTS = 30;

    private DetectiveCodeLayout() {}

    static void write(Fields fields, DetectiveSetup setup) {
        fields.write(setup instanceof CaseSetup);
        if (setup instanceof CaseSetup dealt) {
            fields.write(dealt.level().number() - 1, LEVEL_SLOTS);
            fields.write(dealt.seed() / Setup.SEEDS, CaseSetup.SEEDS / Setup.SEEDS);
        } else if (setup instanceof RoundSetup round) {
            fields.write(DrawSize.forRounds().indexOf(round.size()), SIZE_SLOTS);
            fields.write(round.rules().allowed() - 1, TICKET_SLOTS);
            fields.write(round.size().indexOf(round.draw()), round.size().drawCount());
        }
    }

    static DetectiveSetup read(Fields fields, int lowSeed) {
        if (fields.readFlag()) {
            CaseLevel level = CaseLevel.of(fields.read(LEVEL_SLOTS) + 1);
            return new CaseSetup(level, lowSeed + Setup.SEEDS * fields.read(CaseSetup.SEEDS / Setup.SEEDS));
        }
        DrawSize size = DrawSize.forRounds().get(fields.read(SIZE_SLOTS));
        int allowed = fields.read(TICKET_SLOTS) + 1;
        return new RoundSetup(new TicketRules(size, allowed), size.draw(fields.read(size.drawCount())), lowSeed);
    }
}
