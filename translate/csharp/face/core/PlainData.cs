namespace Pathloom
{
    using System.Collections.Generic;
    using Kernel;
    using static Kernel.Prelude;

    /// <summary>Options, a level, a save or a result. It is the caller's own: Pathloom keeps only copies.</summary>
    public abstract class PlainData
    {
        /// <summary>Of a level or a node: the fields that it was read with, and that no property holds.</summary>
        private Dict<object> own;

        internal PlainData()
        {
        }

        /// <summary>The text that <c>JSON.stringify</c> gives for the same data in JavaScript.</summary>
        public string ToJson() => JsonWriter.Write(Storer.ValueOf(this));

        /// <summary>The same as <c>ToJson</c>.</summary>
        public override string ToString() => ToJson();

        /// <summary>A new dictionary, for <c>Store</c> to add to.</summary>
        internal virtual Dict<object> FirstFields() => new Dict<object>();

        internal abstract void Store(Storer store);

        /// <summary>Keeps a game's own fields, and returns their <c>data</c> if that suits the property.</summary>
        internal Dictionary<string, object> KeepOwnFields(Dict<object> fields)
        {
            own = new Dict<object>();
            var data = Copies.OfData(fields.FieldNamed("data")) as Dictionary<string, object>;
            foreach (string name in fields.FieldNames())
            {
                bool isHeld = name == "data" ? data != null : HoldsField(name);
                if (!isHeld) own[name] = fields[name];
            }
            return data;
        }

        internal virtual bool HoldsField(string name) => false;

        internal void AddOwnFields(Dict<object> stored)
        {
            if (own == null) return;
            foreach (string name in own.FieldNames()) stored[name] = stored.FieldNamed(name) ?? own[name];
        }
    }

    /// <summary>Options, which are checked when they are used.</summary>
    public abstract class OptionSet : PlainData
    {
        /// <summary>The names that were read, in order, with any value that no property could hold.</summary>
        private readonly Dict<object> kept = new Dict<object>();

        internal OptionSet()
        {
        }

        internal static T Parse<T>(T blank, string json, Schema table, string subject) where T : OptionSet
        {
            Outcome<Checked> outcome = CoreCheck.Check(table, JsonReader.Parse(json), subject, new Seq<string>());
            return Fill(blank, Voice.Answer(outcome).Value);
        }

        /// <summary>The blank with the options of a value, or null if the value is absent.</summary>
        internal static T Fill<T>(T blank, object value) where T : OptionSet
        {
            if (!(value is Fields fields)) return null;
            var read = new OptionReader();
            foreach (string name in fields.FieldNames())
            {
                object option = fields.FieldNamed(name);
                if (option == null) continue;
                read.Fits = true;
                bool isHeld = blank.Load(name, option, read) && read.Fits;
                if (!isHeld) blank.Load(name, null, read);
                blank.kept[name] = isHeld ? null : option;
            }
            return blank;
        }

        /// <summary>Sets the property for a name, if there is one.</summary>
        internal abstract bool Load(string name, object value, OptionReader read);

        internal override Dict<object> FirstFields()
        {
            var fields = new Dict<object>();
            foreach (string name in kept.FieldNames()) fields[name] = kept[name];
            return fields;
        }

        /// <summary>0.3f widens to 0.30000001…, which might give another level than the 0.3 that was meant.</summary>
        internal static double? Meant(double? given)
        {
            if (!(given is double number) || !(Abs(number) < 1e7) || (float)number != number) return given;
            double rounded = (double)(decimal)(float)number;
            return (float)rounded == number ? rounded : number;
        }

        internal bool IsLifted(string name) => IsNull(kept.FieldNamed(name));

        internal void Lift(string name, bool isLifted)
        {
            if (isLifted) Load(name, null, new OptionReader());
            kept[name] = isLifted ? JsonNull : null;
        }
    }
}
