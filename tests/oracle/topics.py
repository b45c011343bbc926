"""LSA by SciPy and scikit-learn, LDA's likelihood by tomotopy, and coherence by gensim."""

import numpy as np
import tomotopy
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel
from scipy.linalg import svdvals
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from texts import PLAIN, Case, random_documents

# Short, so that many stand alone or are copies, and singular values repeat.
REPEATS = [f"alone{i} apart{i}" for i in range(150)]
REPEATS += [f"twin{i} pair{i}" for i in range(7)] * 3 + random_documents(3, 60, 200)


def decomposition(name: str, documents: list[str], components: int, new: list[str]) -> Case:
    vectorizer = TfidfVectorizer()
    weights = vectorizer.fit_transform(documents)
    case = {"name": name, "documents": documents, "components": components}
    case["singularValues"] = svdvals(weights.toarray())[:components].tolist()
    if new:
        model = TruncatedSVD(components, algorithm="arpack", random_state=0)
        case["coordinates"] = model.fit_transform(weights)[:6].tolist()
        case["topics"] = model.components_[:, :12].tolist()
        case |= {"new": new, "folded": model.transform(vectorizer.transform(new)).tolist()}
    return case


def likelihood(documents: list[str], options: dict[str, float]) -> Case:
    def run(seed: int) -> float:
        priors = {"alpha": options["alpha"], "eta": options["eta"]}
        model = tomotopy.LDAModel(k=options["topics"], seed=seed, **priors)
        model.optim_interval = 0
        for text in documents:
            model.add_doc(text.split())
        model.train(options["sweeps"], workers=1)
        return model.ll_per_word

    return {"options": options, "mean": np.mean([run(seed) for seed in range(8)])}


def coherence(documents: list[str]) -> Case:
    """With one topic, its likeliest words are the commonest, whatever is drawn."""
    texts = [text.split() for text in documents]
    words, counts = np.unique(np.concatenate(texts), return_counts=True)
    top = words[np.argsort(-counts, kind="stable")[:10]].tolist()
    model = CoherenceModel(
        topics=[top], texts=texts, dictionary=Dictionary(texts), coherence="u_mass"
    )
    return {"documents": documents, "coherence": model.get_coherence()}


def cases() -> dict[str, list[Case]]:
    many = random_documents(1, 160, 90)
    return {
        "lsa": [
            decomposition("sentences", PLAIN, 4, ["The ferry brought bread."]),
            decomposition("more documents than terms", many, 6, ["w1 w2 w2 w80"]),
            decomposition(
                "more terms than documents", random_documents(2, 121, 900), 12, ["w5 w77 w300"]
            ),
            decomposition("repeated singular values", REPEATS, 25, []),
        ],
        "ldaDocuments": many,
        "lda": [
            likelihood(many, {"topics": topics, "sweeps": sweeps, "alpha": alpha, "eta": eta})
            for topics, sweeps, alpha, eta in [
                (1, 1, 0.1, 0.01),
                (4, 200, 0.1, 0.01),
                (23, 200, 0.5, 0.1),
            ]
        ],
        "coherence": [coherence(many[:20]), coherence(["a b a", "c d", "a c e", "f"])],
    }
