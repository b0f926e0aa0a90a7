namespace Pathloom
{
    using System;
    using System.Collections.Generic;

    /// <summary>Every refusal by Pathloom. The message names the cause and a way out.</summary>
    public sealed class PathloomException : Exception
    {
        private readonly Kernel.Phrase phrase;

        internal PathloomException(Kernel.Refusal refusal) : base(Voice.Word(refusal.Phrase))
        {
            phrase = refusal.Phrase;
            Code = refusal.Code;
            Fields = Copies.Of(refusal.Fields, field => field.ToArray());
            Details = Copies.Of(phrase.Details, Copies.OfData);
        }

        /// <summary>One of <c>ErrorCode</c>.</summary>
        public string Code { get; }

        /// <summary>A stable name for the cause, such as <c>odd-tiles</c>.</summary>
        public string Reason => phrase.Reason;

        /// <summary>The keys that lead to each option at fault, spelled as in JSON. May be empty.</summary>
        public string[][] Fields { get; }

        /// <summary>What the sentence for <c>Reason</c> needs, as plain data.</summary>
        public Dictionary<string, object> Details { get; }

        /// <summary>The message in a <c>Language</c>.</summary>
        public string Describe(string language) => Voice.Word(phrase, language);
    }

    /// <summary>The languages of <c>Describe</c>.</summary>
    public static class Language
    {
        public const string English = "en";
        public const string Chinese = "zh";
    }
}
