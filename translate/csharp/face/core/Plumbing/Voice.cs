namespace Pathloom
{
    using Kernel;
    using static Kernel.Prelude;

    /// <summary>Turns what the kernel returns as data into sentences, and its refusals into exceptions.</summary>
    internal static class Voice
    {
        private static readonly Wording english = WordingOf(Sentences.English());
        private static readonly Wording chinese = WordingOf(Sentences.Chinese());

        public static string Word(Phrase phrase, string language = Language.English)
        {
            if (language != Language.English && language != Language.Chinese)
            {
                Schema languages = CoreSchema.OneOf(SeqOf(Language.English, Language.Chinese));
                Answer(CoreCheck.Check(languages, language, "the-language", new Seq<string>()));
            }
            return phrase == null ? null : (language == Language.English ? english : chinese).Word(phrase);
        }

        public static Phrase Phrase(string reason) => CoreRefusal.Say(reason, new Dict<object>());

        public static PathloomException Error(string code, string reason, Dict<object> details)
        {
            var fields = details.FieldNamed("field") is Seq<string> field ? SeqOf(field) : new Seq<Seq<string>>();
            return new PathloomException(new Refusal(code, CoreRefusal.Say(reason, details), fields));
        }

        public static PathloomException Missing(string call, string only)
        {
            return Error(ErrorCode.InvalidInput, "part-missing", new Dict<object> { ["call"] = call, ["only"] = only });
        }

        /// <summary>The kernel's answer, unless it is a refusal, which is thrown.</summary>
        public static T Answer<T>(Outcome<T> outcome)
        {
            return outcome.IsRefusal ? throw new PathloomException(outcome.Refusal) : outcome.Answer;
        }

        private static Wording WordingOf(Dict<string> table) => new Wording(SeqOf(table), 0, new Dict<string>());
    }
}
