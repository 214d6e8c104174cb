"""Plain words into cues, and the words that carry no meaning of their own."""

import re
from functools import lru_cache

from bundle_engine.chat.parse.phrases import asides, commands, opinions, steering
from bundle_engine.text.numbers import NUMBERS, ORDINALS
from bundle_engine.text.words import vocabulary

_PHRASES = [*asides.RULES, *commands.RULES, *steering.RULES, *opinions.RULES]
_RULES = [(re.compile(rf"(?<![^ ])(?:{pattern})(?![^ ])"), cue) for pattern, cue in _PHRASES]

SPELLINGS = {
    spelling: word.replace("_", " ")
    for word, spellings in (
        entry.split("=")
        for entry in vocabulary(
            "okay=ok,k,kk,okey,oki,okie,aight,ight yes=y,ya,yea,ye,yah,yeh,yas,aye,yessir,ys,si,yepp,yus "
            "no=naw,noo,nop please=pls,plz,pleas,plez,plox thanks=thx,ty,tnx,thanx,ta,thnx,tysm,thks you=u your=ur "
            "are=r not=nt dont=dnt,donot,dun,don dont_know=idk,dunno whatever=idc,whatevs,watever nevermind=nvm "
            "first=fist,frist,fst the=teh,da,th that=dat,tht this=dis them=em,dem "
            "something=smth,sth,smthn,smthg,sumthin,somethin,somthing anything=anythin nothing=nothin,nuthin "
            "remove=rm,rmv delete=del what=wat,wut,wht,wtf whats=wats want=wanted,wnt though=tho with=w,wit,wiv "
            "no_thanks=nty let_me=lemme ill=ima,imma love=luv about=abt,bout see_you=cya already=alr,alrdy "
            "definitely=def,defo,deffo of_course=ofc probably=prob,probs,prolly really=rly,rlly second=secnd,scnd,snd "
            "good=gud great=gr cheaper=cheeper pricey=pricy budget=budgets just=jus number=numero,nbr size=sz "
            "large=lg,lrg small=sm,sml,smol and=nd,nn have=hav,hv maybe=mby,mayb to_be_honest=tbh,ngl,imo,tbf "
            "that_would=thatd it_would=itd by_the_way=btw as_well=aswell,aswel"
        )
    )
    for spelling in spellings.split(",")
}
FILLERS = vocabulary(
    "i im ive id ill me we weve wed us you your youre he she his her their am is are was were be been being do does "
    "did have has had got will would can could should shall may must lets let of in on at as so if about out off up "
    "down away back over really very quite pretty much more most bit little lot rather actually well oh ah ooh wow "
    "oops whoops sorry now again still even already yet here there think guess reckon suppose say said mean looks look "
    "seems seem sounds sound feel feels one ones thing things item items product products option options choice number "
    "num offer suggestion what whats which who whos how hows when where wheres instead anymore after honestly probably "
    "kind sort kinda type make made making going gonna go use come comes available brand though today way thatll itll "
    "goes between quantity qty version budget price range while right lol haha hehe lmao omg mate dude bro buddy pal "
    "sir fam believe especially particularly nicely perfectly simply kindly overall frankly personally types kinds "
    "brands various different new decent proper guys totally literally basically anyway anyways ever always usually "
    "super absolutely definitely certainly exactly indeed obviously sure damn gotta er erm alas actual"
)
NEGATIONS = vocabulary("no not dont never nothing none neither nope without except remove doesnt wont cant")
GRAMMAR = frozenset(re.findall(r"(?<![\\\w])[a-z]{2,}", " ".join(pattern for pattern, _ in _PHRASES))) | FILLERS


def mark_cues(text: str) -> list[str]:
    for pattern, cue in _RULES:
        if pattern.search(text):
            text = " ".join(pattern.sub(cue, text).split())
    return text.split()


@lru_cache(maxsize=8192)
def is_grammar(word: str) -> bool:
    """Whether the word, standing in a sentence, is taken for something other than a description."""
    return word in FILLERS or word in ORDINALS or word in NUMBERS or word not in mark_cues(f"x {word} x")
