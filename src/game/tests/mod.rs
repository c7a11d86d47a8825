mod awards;
mod cards;
mod placing;
mod production;
mod properties;
mod stage;
mod trading;
mod variants;
